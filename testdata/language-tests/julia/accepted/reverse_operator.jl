!s=s>"" ? reverse(s) : s
