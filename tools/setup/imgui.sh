# shellcheck shell=bash disable=SC2154
# Dear ImGui's sources, which no binary package carries.

imgui_version=1.92.2b
imgui_commit=45acd5e0e82f4c954432533ae9985ff0e1aad6d5
imgui_debian_sha256=e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48
debian_keyring=/usr/share/keyrings/debian-archive-keyring.gpg

debian_mirror() {
  # shellcheck disable=SC2016 # apt expands $(REPO_URI) itself.
  apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | grep -m1 .
}

# imgui_from_debian SCRATCH unpacks Debian's source package into SCRATCH/imgui.
# All of apt's state goes to SCRATCH, so the system's own is left as it was.
imgui_from_debian() (
  have apt-get && [[ -e $debian_keyring ]] && cd "$1" || exit
  mkdir -p lists/partial cache/archives/partial parts imgui
  private=(-qq -o "Dir::State::lists=$1/lists" -o "Dir::Cache=$1/cache" -o APT::Sandbox::User=root)
  mirror=$(debian_mirror) || {
    # A new machine has no package lists yet, and they name the mirror.
    apt-get "${private[@]}" update >&2
    # shellcheck disable=SC2016
    mirror=$(apt-get "${private[@]}" indextargets --format '$(REPO_URI)' 'Label: Debian' | grep -m1 .)
  } || exit
  echo "deb-src [signed-by=$debian_keyring] $mirror forky main" >sources.list
  private+=(-o "Dir::Etc::sourcelist=$1/sources.list" -o "Dir::Etc::sourceparts=$1/parts")
  apt-get "${private[@]}" update >&2 && apt-get "${private[@]}" source --download-only imgui >&2 || exit

  archive=$(compgen -G 'imgui_1.92*.orig.tar.*') || exit
  if [[ $archive == "imgui_$imgui_version+"* ]]; then
    sha256sum --check --quiet <<<"$imgui_debian_sha256  $archive" >&2 || exit
  else
    say "Debian no longer has Dear ImGui $imgui_version; using its signed $archive"
  fi
  tar -xf "$archive" -C imgui --strip-components=1
)

imgui_from_git() {
  rm -rf "$1/imgui"
  git init -q "$1/imgui" &&
    git -C "$1/imgui" fetch -q --depth 1 "${NIMBELL_IMGUI_GIT:-https://github.com/ocornut/imgui}" \
      "${NIMBELL_IMGUI_COMMIT:-$imgui_commit}" &&
    git -C "$1/imgui" checkout -q FETCH_HEAD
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
