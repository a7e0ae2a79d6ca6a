# docs/ci.md is the guide, and tests/python/test_pipelines.py runs these steps.
name: Callboard
description: Tests or explores a Godot 4 game, annotates its failures and keeps the report

inputs:
  project:
    description: The Godot project's folder, a .pck, or an exported game
    default: .
  godot-version:
    description: The Godot to download, such as 4.6.3. Without one, the runner's own is used
    default: ""
  command:
    description: test or explore
    default: test
  paths:
    description: The test files and folders, by default the project. For explore, a scenario with rules
    default: ""
  shard:
    description: The part of the work that this job does, such as 2/4
    default: 1/1
  arguments:
    description: More flags for the command, such as --seeds 10
    default: ""
  artifact:
    description: The name of the uploaded report, by default callboard-JOB-INDEX
    default: ""
  release-url:
    description: The folder of a release's files, by default that of this action's tag
    default: ""
  godot-url:
    description: A mirror of Godot's releases
    default: ""

runs:
  using: composite
  steps:
    # This comes first, while `github.action_ref` is still this action's and not that of one which it uses.
    - id: release
      shell: bash
      env:
        GIVEN: ${{ inputs.release-url }}
        REPOSITORY: ${{ github.action_repository }}
        TAG: ${{ github.action_ref }}
      run: |
        own=${REPOSITORY:+$GITHUB_SERVER_URL/$REPOSITORY/releases/download/$TAG}
        url=${GIVEN:-$own}
        echo "url=$url" >>"$GITHUB_OUTPUT"
        echo "key=$(echo "$url" | cksum | cut -d ' ' -f 1)" >>"$GITHUB_OUTPUT"

    # An entry never changes, so each commit has its own, and starts from the latest earlier one.
    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/callboard-ci
        key: callboard-${{ runner.os }}-${{ runner.arch }}-${{ steps.release.outputs.key }}-${{ inputs.godot-version }}-${{ inputs.project }}-${{ github.sha }}
        restore-keys: callboard-${{ runner.os }}-${{ runner.arch }}-${{ steps.release.outputs.key }}-${{ inputs.godot-version }}-${{ inputs.project }}-

    - shell: bash
      env:
        CALLBOARD_CI_ARGUMENTS: ${{ inputs.arguments }}
        CALLBOARD_CI_CACHE: ${{ runner.temp }}/callboard-ci
        CALLBOARD_CI_COMMAND: ${{ inputs.command }}
        CALLBOARD_CI_GODOT_URL: ${{ inputs.godot-url }}
        CALLBOARD_CI_GODOT_VERSION: ${{ inputs.godot-version }}
        CALLBOARD_CI_PATHS: ${{ inputs.paths }}
        CALLBOARD_CI_PROJECT: ${{ inputs.project }}
        CALLBOARD_CI_RELEASE_URL: ${{ steps.release.outputs.url }}
        CALLBOARD_CI_SHARD: ${{ inputs.shard }}
      run: exec python3 "$GITHUB_ACTION_PATH/pipelines/godot.py"

    # Also after a failure, so that the run with the fix does not import everything again.
    - if: ${{ !cancelled() && startsWith(inputs.shard, '1/') && steps.cache.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/callboard-ci
        key: ${{ steps.cache.outputs.cache-primary-key }}

    - if: ${{ !cancelled() }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact || format('callboard-{0}-{1}', github.job, strategy.job-index) }}
        path: callboard-output
