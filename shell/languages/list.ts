// Every language of "My code", in the order of its menu.
import type { MainModule } from "../../build/wasm/page.mjs";
import { c, cpp } from "./c_cpp/toolchain.ts";
import { java } from "./java/toolchain.ts";
import { javascript } from "./javascript/toolchain.ts";
import { python } from "./python/toolchain.ts";
import type { Runtime, Toolchain } from "./toolchain.ts";

/** Those of core/problem/source_languages.hpp, which has their file endings, and any other. */
export type Language = NonNullable<ReturnType<MainModule["languageOfFile"]>> | "other";

/** Stands for every language that neither host builds. */
const other: Toolchain = { title: null, file: null };

export const OTHER_ENDINGS = /\.(kt|rs|go|cs|swift|rb|ts)$/i;

export const TOOLCHAINS: Record<Language, Toolchain> = { cpp, c, python, java, javascript, other };

export const LANGUAGES = Object.keys(TOOLCHAINS) as Language[];

export interface Code {
  language: Language;
  source: string;
}

export function isLanguage(id: unknown): id is Language {
  return LANGUAGES.some((language) => language === id);
}

export function runtimeOf({ language }: Code): Runtime | undefined {
  return TOOLCHAINS[language].runtime;
}
