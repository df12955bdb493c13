import heapq


def best(moves: List[int], known: dict[int, bool]) -> int:
    largest: Anything = heapq.heappop_max(moves)
    return largest


print("SK" * best([int(input())], {}))
# verdict: wrong_answer
# says: Line 4: Remove the type hint.*Python 3.13.*name 'List' is not defined
# says: Line 5: .*too new.*: heapq.heappop_max
# never says: Anything
