# A job to extend, which tests or explores a Godot 4 game. docs/ci.md is the guide, and
# tests/python/test_pipelines.py runs its script.
.callboard:
  image: python:3.12-bookworm
  cache:
    key: callboard-$CALLBOARD_CI_VERSION-$CALLBOARD_CI_GODOT_VERSION
    paths: [.callboard-ci]
    when: always
  script:
    - export CALLBOARD_CI_RELEASE_URL="${CALLBOARD_CI_RELEASE_URL:-$CALLBOARD_CI_REPOSITORY/releases/download/$CALLBOARD_CI_VERSION}"
    - steps=$(mktemp)
    - curl --fail --silent --show-error --location --output "$steps" "$CALLBOARD_CI_REPOSITORY/raw/$CALLBOARD_CI_VERSION/pipelines/godot.py"
    - python3 "$steps"
  artifacts:
    when: always
    paths: [callboard-output]
    reports:
      junit: callboard-output/junit.xml
      codequality: callboard-output/code-quality.json
