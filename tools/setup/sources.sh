# shellcheck shell=bash disable=SC2154
# The two ways to another project's sources: Debian's signed archive, and git.

debian_keyring=/usr/share/keyrings/debian-archive-keyring.gpg

debian_mirror() {
  # shellcheck disable=SC2016 # apt expands $(REPO_URI) itself.
  apt-get "$@" indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | grep -m1 .
}

# debian_sources RELEASE PACKAGE... downloads source packages into the current folder.
# All of apt's state goes there too, so the system's own is left as it was.
debian_sources() {
  local mirror private=(-qq -o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" -o APT::Sandbox::User=root)
  have apt-get && [[ -e $debian_keyring ]] || return
  mkdir -p lists/partial cache/archives/partial parts
  # A new machine has no package lists yet, and they name the mirror.
  mirror=$(debian_mirror || { apt-get "${private[@]}" update >&2; debian_mirror "${private[@]}"; }) || return
  echo "deb-src [signed-by=$debian_keyring] $mirror $1 main" >sources.list
  private+=(-o "Dir::Etc::sourcelist=$PWD/sources.list" -o "Dir::Etc::sourceparts=$PWD/parts")
  apt-get "${private[@]}" update >&2 && apt-get "${private[@]}" source --download-only --tar-only "${@:2}" >&2
}

# git_sources FOLDER REPOSITORY REVISION [PATH...] fetches only the paths, if any are named.
git_sources() {
  local paths=("${@:4}")
  rm -rf "$1"
  git init -q "$1" &&
    git -C "$1" remote add origin "$2" &&
    git -C "$1" fetch -q --depth 1 ${4:+--filter=blob:none} origin "$3" &&
    git -C "$1" checkout -q FETCH_HEAD -- "${paths[@]:-.}"
}
