import java.util.LinkedList;
import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();
		LinkedList<Integer> a = new LinkedList<Integer>(); // 도도
		LinkedList<Integer> b = new LinkedList<Integer>(); // 수연
		LinkedList<Integer> aOpen = new LinkedList<Integer>();
		LinkedList<Integer> bOpen = new LinkedList<Integer>();
		for (int i = 0; i < n; i++) {
			a.addFirst(sc.nextInt());
			b.addFirst(sc.nextInt());
		}
		String result = "";
		int count = 0;
		while (count < m) {
			int card;
			if (count % 2 == 0) {
				card = a.removeFirst();
				aOpen.add(card);
			} else {
				card = b.removeFirst();
				bOpen.add(card);
			}
			count++;
			if (a.size() == 0 || b.size() == 0) {
				break;
			}
			if (card == 5) {
				a.addAll(bOpen);
				a.addAll(aOpen);
				aOpen.clear();
			} else if (aOpen.size() > 0 && bOpen.size() > 0 && aOpen.getLast() + bOpen.getLast() == 5) {
				b.addAll(aOpen);
				b.addAll(bOpen);
				aOpen.clear();
				bOpen.clear();
			}
		}
		if (a.size() >= b.size()) result += "do";
		if (b.size() >= a.size()) result += "su";
		System.out.println(result);
	}
}
