class Main {
  public static void main(String[] args) {
    System.out.println(2 + Long.parseLong(args[0]) * 7919 % 999999);
  }
}
