package week8;

import java.util.stream.Stream;

public class Stones {
  record Pile(int size) {}

  public static void main(String[] args) {
    System.out.println(Stream.of(1).toList().contains(new Pile(1)) ? "SK" : "CY");
  }
}
// verdict: wrong_answer
// recorded line: 9
// says: Remove the line “package week8;”
// says: Rename the class “Stones” to “Main”
// says: Line 6: .*Java 15: record
// says: Line 9: .*Java 15: toList\(\)
