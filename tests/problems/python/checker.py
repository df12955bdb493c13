import sys
from pathlib import Path

(n,), (a, b) = (map(int, Path(path).read_text().split()) for path in sys.argv[1:3])
if min(a, b) <= 0 or a + b != n:
    sys.exit("Not a split.")
