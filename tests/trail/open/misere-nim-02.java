import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        int n = Integer.parseInt(br.readLine());
        long[] stones = Arrays.stream(br.readLine().split(" ")).mapToLong(Long::parseLong).toArray();

        long sum = 0;
        int oneCount = 0;
        for (int i = 0; i < n; i++) {
            sum ^= stones[i];
            if (stones[i] == 1) oneCount++;
        }

        boolean firstWins = sum != 0;
        if (oneCount > 0) {
            firstWins = !firstWins;
        }

        bw.write(firstWins ? "koosaga" : "cubelover");
        bw.newLine();
        bw.flush();
    }
}
