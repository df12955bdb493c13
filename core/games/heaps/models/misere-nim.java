import java.util.Scanner;

class Main {
  // It is as in Nim, except that the result is reversed when every pile is 1.
  // 보통의 님 게임과 같고, 모든 더미가 1일 때만 결과가 뒤집힌다.
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    int count = in.nextInt();
    int total = 0;
    boolean onlyOnes = true;
    for (int i = 0; i < count; i++) {
      int pile = in.nextInt();
      total ^= pile;
      if (pile > 1)
        onlyOnes = false;
    }
    boolean wins = onlyOnes ? total == 0 : total != 0;
    System.out.println(wins ? "koosaga" : "cubelover");
  }
}
