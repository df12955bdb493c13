/** Why a job could not be done. The code is public, and is also the key of its message. */
export class ToolError extends Error {
  readonly code: "tools_absent" | "download_failed" | "tools_failed";

  constructor(code: ToolError["code"], cause: unknown = "") {
    super(`${code} ${cause}`.trim(), { cause });
    this.code = code;
  }
}
