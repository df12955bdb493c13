import java.util.*;

public class Main {
    static List<Integer> fibs = new ArrayList<>();

    static int[] makeTable(int max) {
        int[] table = new int[max];
        for (int i = 1; i < table.length; i++) {
            boolean[] used = new boolean[35];
            for (int f : fibs) {
                if (f > i) break;
                used[table[i - f]] = true;
            }
            while (used[table[i]]) table[i]++;
        }
        return table;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] piles = new int[in.nextInt()];
        int max = 0;
        for (int i = 0; i < piles.length; i++) {
            piles[i] = in.nextInt();
            max = Math.max(max, piles[i]);
        }
        int prev = 1, cur = 1;
        while (cur <= max) {
            fibs.add(cur);
            int next = prev + cur;
            prev = cur;
            cur = next;
        }
        int[] table = makeTable(max);
        int nim = 0;
        for (int pile : piles) {
            nim ^= table[pile];
        }
        System.out.println(nim == 0 ? "cubelover" : "koosaga");
    }
}
