import java.util.Scanner;

class Pile {
    int count;

    Pile(int count) {
        this.count = count;
    }

    int value() {
        if (count % 2 == 1) {
            return (int) Math.ceil(count / 2);
        } else {
            return count / 2 - 1;
        }
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int t = s.nextInt();
        int result = 0;
        while (t-- > 0) {
            Pile pile = new Pile(s.nextInt());
            result ^= pile.value();
        }
        if (result == 0) System.out.print("cubelover");
        else System.out.print("koosaga");
    }
}
