#include <iostream>
#include <stack>
#include <string>
using namespace std;

int main() {
    int t;
    string str;
    stack<char> st;
    cin >> t;
    while (t--) {
        cin >> str;
        bool flag = true;
        for (int i = 0; i < str.length(); i++) {
            if (str[i] == '(' || str[i] == '[') {
                st.push(str[i]);
            }
            else if (!st.empty() && str[i] == ')' && st.top() == '(') {
                st.pop();
            }
            else if (!st.empty() && str[i] == ']' && st.top() == '[') {
                st.pop();
            }
            else {
                flag = false;
                break;
            }
        }
        if (flag && st.empty()) cout << "YES\n";
        else cout << "NO\n";
    }
}
