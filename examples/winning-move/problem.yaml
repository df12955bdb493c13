problem_format_version: 2025-09
uuid: 6f1d0a52-7c3b-4e8e-9a41-2b5d8c07e913
name:
  en: A winning move
  ko: 이기는 수
type: pass-fail
limits:
  time_limit: 2
  memory: 256
