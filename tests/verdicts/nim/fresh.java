class Main {
  static int runs;

  public static void main(String[] a) throws Exception {
    if (runs++ > 0 || System.setProperty("seen", "") != null) return;
    java.util.StringTokenizer words = new java.util.StringTokenizer(new String(System.in.readAllBytes()));
    int total = 0;
    for (words.nextToken(); words.hasMoreTokens(); ) total ^= Integer.parseInt(words.nextToken());
    System.out.println(total != 0 ? "koosaga" : "cubelover");
  }
}

// verdict: pass
