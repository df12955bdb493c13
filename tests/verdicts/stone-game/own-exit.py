import sys
import traceback

try:
    print(1 // 0)
except ZeroDivisionError:
    traceback.print_exc()
    sys.exit(1)
# verdict: crash
# says: ends with status 1
# never says: not caught
