long long n;
main(odd) {
  scanf("%Ld", &n);
  puts(n % 2 == odd ? "SK" : "CY");
}

// verdict: pass
