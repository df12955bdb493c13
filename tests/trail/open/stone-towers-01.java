import java.util.*;

public class Main {
    static int countTowers(int stones) {
        int towers = 0;
        while (stones > 1) {
            stones -= 2;
            towers++;
        }
        return towers;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int winner;
        if (n == 1 || n % 2 == 0) {
            winner = 1;
        } else if (countTowers(n) % 2 == 1) {
            winner = 1;
        } else {
            winner = 2;
        }
        System.out.println(winner);
    }
}
