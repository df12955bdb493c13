assert 2 <= int(input()) <= 1000000
