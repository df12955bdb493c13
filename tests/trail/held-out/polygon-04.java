import java.io.*;
import java.util.*;

public class Main {
	static int N;
	static int[] dp;

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine().trim());
		dp = new int[N + 1];

		for (int i = 2; i <= N; i++) {
			TreeSet<Integer> set = new TreeSet<>();
			for (int j = 0; j <= i - 2; j++) {
				set.add(dp[j] ^ dp[i - 2 - j]);
			}
			dp[i] = getNumber(set);
		}
		System.out.println(dp[N] == 0 ? 2 : 1);
	}

	static int getNumber(TreeSet<Integer> set) {
		if (!set.contains(0)) {
			return 0;
		}
		return set.last() + 1;
	}
}
