def main() -> None:
    input()
    piles = list(map(int, input().split()))
    largest = max(piles)

    moves = [1, 2]
    while moves[-1] < largest:
        moves.append(moves[-1] + moves[-2])

    # bits[pile] is 1 << (the pile's Grundy number).
    # bits[pile]은 1 << (그 더미의 그런디 수)이다.
    bits = [1] * (largest + 1)
    for pile in range(1, largest + 1):
        reached = 0
        for move in moves:
            if move > pile:
                break
            reached |= bits[pile - move]
        bits[pile] = (reached + 1) & ~reached  # its lowest 0 · 가장 낮은 0

    total = 0
    for pile in piles:
        total ^= bits[pile].bit_length() - 1
    print("koosaga" if total else "cubelover")


main()
