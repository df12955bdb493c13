# shellcheck shell=bash disable=SC2154
# Dear ImGui's sources, which no binary package carries.

. tools/setup/sources.sh

imgui_version=1.92.2b
imgui_commit=45acd5e0e82f4c954432533ae9985ff0e1aad6d5
imgui_debian_sha256=e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48

# imgui_from_debian SCRATCH unpacks Debian's source package into SCRATCH/imgui.
imgui_from_debian() (
  cd "$1" && debian_sources forky imgui || exit
  archive=$(compgen -G 'imgui_1.92*.orig.tar.*') || exit
  if [[ $archive == "imgui_$imgui_version+"* ]]; then
    [[ $(sha256_of "$archive") == "$imgui_debian_sha256" ]] || exit
  else
    say "Debian no longer has Dear ImGui $imgui_version; using its signed $archive"
  fi
  mkdir imgui && tar -xf "$archive" -C imgui --strip-components=1
)

imgui_from_git() {
  git_sources "$1/imgui" "${NIMBELL_IMGUI_GIT:-https://github.com/ocornut/imgui}" \
    "${NIMBELL_IMGUI_COMMIT:-$imgui_commit}"
}

setup_imgui() {
  local scratch how="Unpack Dear ImGui $imgui_version somewhere and set NIMBELL_IMGUI_DIR to that folder."
  if [[ -n ${NIMBELL_IMGUI_DIR:-} ]]; then
    [[ -e $NIMBELL_IMGUI_DIR/imgui.cpp ]] || fail "$NIMBELL_IMGUI_DIR holds no imgui.cpp" "$how"
    return
  fi
  export NIMBELL_IMGUI_DIR=$cache/imgui-$imgui_version
  [[ -d $NIMBELL_IMGUI_DIR ]] && return

  say "fetching Dear ImGui $imgui_version"
  mkdir -p "$cache"
  scratch=$(mktemp -d "$cache/scratch.XXXXXX")
  if imgui_from_debian "$scratch" || imgui_from_git "$scratch"; then
    mv "$scratch/imgui" "$NIMBELL_IMGUI_DIR"
  fi
  rm -rf "$scratch"
  [[ -d $NIMBELL_IMGUI_DIR ]] || fail "Dear ImGui could be fetched neither from Debian nor with git" "$how"
}
