import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String text = br.readLine().toUpperCase();

        char answer = text.charAt(0);
        int maxLength = 1;
        for (int start = 0; start < text.length() - 1; start++) {
            char target = text.charAt(start);
            int next = start + 1;
            while (text.charAt(next) == target && next < text.length()) {
                next++;
            }
            if (next - start > maxLength) {
                maxLength = next - start;
                answer = target;
            }
        }
        System.out.println(answer + " " + maxLength);
    }
}
