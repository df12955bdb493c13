import java.io.*;
import java.util.*;

public class Main {
    static int[] coins;
    static Integer[] cache;

    static int go(int rest) {
        if (rest == 0) return 0;
        if (cache[rest] != null) return cache[rest];
        int min = Integer.MAX_VALUE;
        for (int c : coins) {
            if (c <= rest) {
                min = Math.min(min, go(rest - c) + 1);
            }
        }
        cache[rest] = min;
        return min;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] nk = br.readLine().split(" ");
        String[] words = br.readLine().split(" ");
        int k = Integer.parseInt(nk[1]);
        coins = new int[Integer.parseInt(nk[0])];
        for (int i = 0; i < coins.length; i++) coins[i] = Integer.parseInt(words[i]);
        cache = new Integer[k + 1];
        int answer = go(k);
        System.out.println(answer == Integer.MAX_VALUE ? -1 : answer);
    }
}
