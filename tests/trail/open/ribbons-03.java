import java.util.Scanner;

public class Main {
	static long[] arr;
	static int need;

	static boolean possible(long length) {
		long total = 0;
		for (int i = 0; i < arr.length; i++) {
			total += arr[i];
		}
		return total / length >= need;
	}

	static long find(long low, long high) {
		if (low == high)
			return low;
		long mid = (low + high + 1) / 2;
		if (possible(mid))
			return find(mid, high);
		return find(low, mid - 1);
	}

	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		arr = new long[kb.nextInt()];
		need = kb.nextInt();
		for (int i = 0; i < arr.length; i++)
			arr[i] = kb.nextLong();
		System.out.println(find(1, 2000000000L));
	}
}
