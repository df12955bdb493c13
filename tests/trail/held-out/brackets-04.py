import sys

PAIR = {')': '(', ']': '['}


def check(text):
    stack = []
    for c in text:
        if c in '([':
            stack.append(c)
            continue
        opened = stack.pop()
        if opened != PAIR[c]:
            return False
    return len(stack) == 0


n = int(sys.stdin.readline())
out = []
for _ in range(n):
    out.append('YES' if check(sys.stdin.readline().rstrip()) else 'NO')
print('\n'.join(out))
