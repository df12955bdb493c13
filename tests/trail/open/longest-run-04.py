word = input().upper()

best_char = word[0]
best_len = 1
cur_len = 1
for i in range(1, len(word)):
    if word[i] == word[i - 1]:
        cur_len += 1
    else:
        if cur_len > best_len:
            best_len = cur_len
            best_char = word[i - 1]
        cur_len = 1

print(best_char, best_len)
