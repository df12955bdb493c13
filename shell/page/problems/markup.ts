// The entry of the part that renders statements. It lets no HTML of a statement's through, and
// loads nothing: its pictures are the problem's own files.
import { micromark } from "micromark";
import { gfmTable, gfmTableHtml } from "micromark-extension-gfm-table";
import { math, mathHtml } from "micromark-extension-math";

/** The commands that nearly all statements in LaTeX keep to. Any others are shown as they are. */
const FROM_LATEX: [RegExp, string][] = [
  [/^\s*%.*\n|\\problemname\{.*\}|\\noindent|\\(begin|end)\{(itemize|enumerate|center)\}/gm, ""],
  [/\\(?:sub)*section\*?\{([^{}]*)\}/g, "\n## $1\n"],
  [/\\(?:emph|textit)\{([^{}]*)\}/g, "*$1*"],
  [/\\textbf\{([^{}]*)\}/g, "**$1**"],
  [/``|''/g, '"'],
  [/\\texttt\{([^{}]*)\}/g, "`$1`"],
  [/^[ \t]*\\item\s*/gm, "\n- "],
  [/\\[[\]]/g, "$$$$"],
  [/(?<=\w)~/g, "\u00a0"],
  [/^[ \t]+/gm, ""],
];

/** `pictureAt` gives an address for a picture's path, if the problem has that file. */
export function render(
  text: string,
  format: "markdown" | "latex",
  pictureAt: (path: string) => string | undefined,
): DocumentFragment {
  const markdown =
    format === "latex" ? FROM_LATEX.reduce((sum, [from, to]) => sum.replace(from, to), text) : text;
  const html = micromark(markdown, {
    extensions: [gfmTable(), math()],
    htmlExtensions: [
      gfmTableHtml(),
      mathHtml({ output: "mathml", throwOnError: false, strict: false, maxSize: 10 }),
    ],
  });
  // Nothing in a template loads. The page's policy would refuse the formulas' styles.
  const template = document.createElement("template");
  template.innerHTML = html.replace(/(<[^<>]*) style="[^"]*"/g, "$1");
  const { content } = template;

  for (const picture of content.querySelectorAll("img")) {
    const address = pictureAt(picture.getAttribute("src") ?? "");
    if (address) picture.src = address;
    else picture.replaceWith(picture.alt);
  }
  for (const link of content.querySelectorAll("a")) {
    if (/^https?:/i.test(link.getAttribute("href") ?? ""))
      Object.assign(link, { target: "_blank", rel: "noreferrer" });
    else link.replaceWith(...link.childNodes);
  }
  // They come under the problem's title.
  for (const heading of content.querySelectorAll("h1, h2")) {
    const lower = content.ownerDocument.createElement("h3");
    lower.append(...heading.childNodes);
    heading.replaceWith(lower);
  }
  return content;
}
