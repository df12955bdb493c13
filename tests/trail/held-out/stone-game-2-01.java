import java.util.Scanner;

public class Main {

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int num = scan.nextInt();
        boolean[] sk = new boolean[num + 1];

        // 마지막 돌을 가져가면 진다
        sk[0] = true;
        for (int i = 1; i <= num; i++) {
            for (int k = 1; k <= 3; k++) {
                if (i - k < 0) {
                    continue;
                }
                if (sk[i - k] == false) {
                    sk[i] = true;
                }
            }
        }

        if (sk[num]) {
            System.out.println("SK");
        } else {
            System.out.println("CY");
        }
        scan.close();
    }
}
