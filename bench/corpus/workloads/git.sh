# shellcheck shell=bash
# Keep a part of the source tree $1 under version control, on two branches.

export GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL=$PWD/settings
export GIT_{AUTHOR,COMMITTER}_DATE='2020-02-02 12:00 +0100'
git config --global user.name Writer
git config --global user.email writer@example.org
git config --global core.editor true
git config --global maintenance.auto false
git config --global rerere.enabled true
git config --global pack.threads 1
git config --global alias.graph 'log --graph --all --decorate --oneline'

git init -q -b main --template= project
cd project || exit
mkdir commands notes
cp "$1"/[a-r]*.[ch] "$1"/.git{ignore,attributes} .
cp "$1"/builtin/*.c commands
cp "$1"/Documentation/git-[a-m]*.txt notes
git add .
git commit -qm 'Import the sources'
git tag -a -m 'First release' v1
for word in strbuf commit flags options path result; do
  sed -i "s/\b$word\b/my_$word/" ./[a-d]*.c commands/[a-f]*.c
  git status --short
  git diff --stat -p
  git commit -qam "Rename $word"
done

git switch -c topic v1
git mv notes manual
sed -i 's/\bthe\b/one/' manual/git-c*.txt
git commit -am 'Move the manual'
for word in error name size; do
  sed -i "s/\b$word\b/${word}2/" ./[m-r]*.c
  git add -u
  git commit -sm "Number $word"
done
git rm -q commands/rm.c
git commit --amend --no-edit
git format-patch -o ../patches --cover-letter v1
git switch -c mailed main
git am -3 ../patches/000[1-9]*
git switch -c rebased topic
git rebase main
git range-diff v1..topic main..rebased
git checkout main
git merge --no-edit topic
git revert --no-edit main~1
git cherry-pick main~2

git checkout -b clash v1
sed -i 's/\bstrbuf\b/buffer/' ./[a-b]*.c
git commit -am 'Shorten a name'
git merge main || git diff
git checkout --theirs .
git commit -a --no-edit
git show --cc
echo '/* Unfinished. */' | tee -a diff.c >draft.c
git stash -u
git stash pop
git status
git clean -fd
git reset --hard
git notes add -m Checked

git graph
git log --stat --summary -M -C
git log -p --word-diff -2 main
git log --format='%h %an %ad %s%d' --date=iso -S my_flags --since=2019-01-01
git log --follow -- manual/git-commit.txt
git log -L 100,160:diff.c main
git diff --histogram --color --color-moved v1 main
git diff --patience --dirstat --check v1 topic || :
git diff v1 main | git apply -R --check --stat
git blame -M diff.c
git grep --threads=1 -n -p -e 'struct object_id' --and --not -e const
git grep --threads=1 -ciE 'merge.base' v1
git shortlog -sn --all
git describe
git branch -vv --contains v1
git for-each-ref --sort=-committerdate --format='%(refname:short) %(objectname) %(subject)'
git show-branch
git reflog
git ls-files -s
git ls-tree -rl HEAD
git archive -o ../release.tar main
git gc
git fsck --full
git bundle create ../project.bundle --all
git clone --template= --no-local . ../copy
git fast-export --all >../history
git worktree add ../second topic
cd ../copy || exit
git checkout -b work origin/topic
git pull --no-rebase --no-edit origin main
git push origin work
git sparse-checkout set commands
git fast-import --force <../history
