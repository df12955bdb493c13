// What invokedynamic calls. A real JVM has bootstrap methods spin classes for it, which would take
// seconds here, so the three kinds that javac uses are assembled directly.
import { ACCESS } from "../class-files/class-file.ts";
import type { CallSite } from "../class-files/constant-pool.ts";
import { dotted } from "../class-files/descriptors.ts";
import { Unsupported } from "../values.ts";
import type { Bootstrap } from "./assembler.ts";
import { concatenation } from "./concatenation.ts";
import type { JavaClass, Method } from "./java-class.ts";
import { lambda } from "./lambdas.ts";
import { bareFile, define } from "./loader.ts";
import { recordMember } from "./records.ts";

const BOOTSTRAPS: Record<string, Bootstrap> = {
  "java/lang/invoke/LambdaMetafactory": lambda,
  "java/lang/invoke/StringConcatFactory": concatenation,
  "java/lang/runtime/ObjectMethods": recordMember,
};

let sitesLinked = 0;

/** A static method that takes and gives what the site does. */
export function methodForSite(caller: JavaClass, site: CallSite): Method {
  const bootstrap = BOOTSTRAPS[site.bootstrap.owner];
  if (!bootstrap) throw new Unsupported(dotted(site.bootstrap.owner));
  const name = `${caller.name}$$Lambda$${++sitesLinked}`;
  const access = ACCESS.final | ACCESS.synthetic;
  const parts = { access, parent: "java/lang/Object", ...bootstrap(site, name, caller) };
  const [first] = define(bareFile(name, parts), caller.isProgram).methods.values();
  return first as Method;
}
