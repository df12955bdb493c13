import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    static final String[] PATTERN = {"CY", "SK", "CY", "SK", "SK", "SK", "SK"};

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String line = reader.readLine().trim();
        long n = Integer.parseInt(line);
        int index = (int) (n % PATTERN.length);
        System.out.println(PATTERN[index]);
    }
}
