import java.util.*;

public class Main {
    static class Point {
        int r, c;

        Point(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static int[][] dirs = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int search(char[][] map, int h, int w) {
        Queue<Point> queue = new LinkedList<>();
        queue.offer(new Point(0, 0));
        map[0][0] = '#';
        int moves = 0;
        while (!queue.isEmpty()) {
            Point now = queue.poll();
            if (now.r == h - 1 && now.c == w - 1) return moves;
            for (int[] d : dirs) {
                int r = now.r + d[0];
                int c = now.c + d[1];
                if (r >= 0 && r < h && c >= 0 && c < w && map[r][c] == '.') {
                    map[r][c] = '#';
                    queue.offer(new Point(r, c));
                }
            }
            moves++;
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt();
        int w = sc.nextInt();
        char[][] map = new char[h][];
        for (int i = 0; i < h; i++) map[i] = sc.next().toCharArray();
        System.out.println(search(map, h, w));
    }
}
