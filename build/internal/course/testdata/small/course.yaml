title: Year 8's club
language: en-GB
accent: "#2c6a45"
repository: https://github.com/school/games
parts:
  - title: Play
    from: 1
  - title: Theory
    from: 10
    summary: Why it works.
