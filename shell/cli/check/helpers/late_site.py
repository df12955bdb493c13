"""Stands in for the module site, which can take longer than a test, until an import needs it."""

import _sitebuiltins
import builtins
import gc
import sys


class SitePackages:
    """The last of the finders. It adds the folders of packages, and has the others look again."""

    def find_spec(self, name: str, path: object, _target: object = None) -> object:
        if path is not None:
            return None
        sys.meta_path.remove(self)  # type: ignore[arg-type]
        import importlib.util
        import site

        site.main()
        return importlib.util.find_spec(name)


sys.meta_path.append(SitePackages())  # type: ignore[arg-type]
for word in "exit", "quit":
    setattr(builtins, word, _sitebuiltins.Quitter(word, "Ctrl-D (i.e. EOF)"))

# The collections at the exit then skip the interpreter's own objects. PyPy has no such call.
if hasattr(gc, "freeze"):
    gc.freeze()
