dependencies:
  - python=3.12
  - tensorflow=2.19
  - ffmpeg
  - scipy>=1.10
  - pip:
      - -r more.txt
