name: Upstream
on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:
permissions: {}
concurrency: upstream # two runs at once could open two issues
jobs:
  read:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
    outputs:
      current: ${{ steps.read.outputs.current }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: read
        name: Read the vendor's sources
        run: |
          if make --silent upstream >report.txt 2>&1; then
            echo current=true >>"$GITHUB_OUTPUT"
          fi
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: report
          path: report.txt

  # Only this job may write, and it runs none of our code.
  issue:
    needs: read
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      issues: write
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: report
      - name: Keep one open issue with the report
        shell: bash
        env:
          CURRENT: ${{ needs.read.outputs.current }}
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          TITLE: The vendor's sources have news, or could not be read
        run: |
          number=$(gh issue list --state open --author "github-actions[bot]" --limit 1000 --json number,title |
            jq --arg title "$TITLE" 'map(select(.title == $title))[0].number // empty')
          if [ "$CURRENT" = true ]; then
            [ -z "$number" ] || gh issue close "$number" --comment "Every source is current."
            exit
          fi
          # Indented, the vendor's text is code in Markdown. An issue takes 65,536 characters.
          {
            printf 'This is the report of "make upstream", or its start. The run has all of it as an artifact.\n\n'
            tr '\r' '\n' <report.txt | LC_ALL=C awk '{ size += length + 5 } size < 60000 { print "    " $0 }'
          } >body.md
          if [ -n "$number" ]; then
            gh issue edit "$number" --body-file body.md
          else
            gh issue create --title "$TITLE" --body-file body.md
          fi
