import java.util.Scanner;

public class Main {
    static String shrink(String s) {
        String next = s.replace("()", "").replace("[]", "");
        if (next.length() == s.length()) {
            return s;
        }
        return shrink(next);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < t; i++) {
            String line = sc.nextLine();
            if (shrink(line).isEmpty()) {
                sb.append("YES\n");
            } else {
                sb.append("NO\n");
            }
        }
        System.out.print(sb);
    }
}
