import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        Map<String, Integer> scores = new HashMap<>();
        for (int i = 0; i < n; i++) {
            String name = sc.next();
            scores.put(name, sc.nextInt());
        }

        List<String> names = new ArrayList<>(scores.keySet());
        Collections.sort(names);
        names.sort((a, b) -> scores.get(b) - scores.get(a));

        int rank = 1;
        for (int i = 0; i < n; i++) {
            String name = names.get(i);
            if (i > 0 && scores.get(name) != scores.get(names.get(i - 1))) {
                rank = i + 1;
            }
            System.out.println(rank + " " + name);
        }
    }
}
