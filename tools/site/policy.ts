// The Content-Security-Policy of a page. Whatever it does not name is forbidden.
import { createHash } from "node:crypto";

interface Sources {
  script: string;
  style?: string;
  assets?: string;
  /** Beside the assets. */
  pictures?: string;
  worker?: string;
  frame?: string;
}

export function policy({
  script,
  style = "'none'",
  assets = "'none'",
  pictures,
  worker = "'none'",
  frame = "'none'",
}: Sources): string {
  const directives = [
    "default-src 'none'",
    `script-src ${script} 'wasm-unsafe-eval'`,
    `style-src ${style}`,
    `connect-src ${assets}`,
    `img-src ${pictures ? `${assets} ${pictures}` : assets}`,
    `font-src ${assets}`,
    `worker-src ${worker}`,
    `frame-src ${frame}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${directives.join("; ")}" />`;
}

/** Allows one inline script or style. */
export function sourceOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
