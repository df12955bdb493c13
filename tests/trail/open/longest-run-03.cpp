#include <cctype>
#include <iostream>
#include <string>
using namespace std;

int main() {
    string w;
    cin >> w;
    for (char c : w) {
        c = toupper(c);
    }

    int longest = 0;
    char letter = 'A';
    size_t pos = 0;
    while (pos < w.size()) {
        size_t end = pos;
        while (end < w.size() && w[end] == w[pos]) end++;
        int run = end - pos;
        if (run >= longest) {
            longest = run;
            letter = w[pos];
        }
        pos = end;
    }
    cout << (char)toupper(letter) << ' ' << longest << endl;
    return 0;
}
