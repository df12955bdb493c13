// The bundler turns each of these imports into the file's text.
declare module "*.hpp" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  import type { PyodideConfig } from "pyodide";

  type Create = NonNullable<PyodideConfig["createPyodideModule"]>;
  export default function create(settings: object): ReturnType<Create>;
}
