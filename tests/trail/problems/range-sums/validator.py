import re
import sys

text = sys.stdin.read()
assert re.fullmatch(r"\d+ \d+\n-?\d+( -?\d+)*\n(\d+ \d+\n)+", text)
(n, count), numbers, *queries = [list(map(int, line.split())) for line in text.splitlines()]
assert len(numbers) == n <= 1000 and len(queries) == count <= 1000
assert all(abs(number) <= 10**9 for number in numbers)
assert all(1 <= left <= right <= n for left, right in queries)
