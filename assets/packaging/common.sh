# Sourced by the scripts that make packages, which then work in a scratch folder, `stage`.

packaging=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
project=$(cd "$packaging/../.." && pwd)
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' "$project/Cargo.toml")
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# Writes the manual into a folder as web pages, since a double-click opens no Markdown.
write_manual() {
    local page
    mkdir -p "$1/docs/pictures" "$1/assets" "$stage/pages/docs/reference"
    cp "$project"/docs/pictures/*.png "$1/docs/pictures/"
    cp "$project/assets/Inter-LICENSE.txt" "$1/assets/"
    for page in "$project/README.md" "$project"/docs/{,reference/}*.md; do
        page=${page#"$project/"}
        sed -E 's/(\]\([^):]*)\.md([)#])/\1.html\2/g' "$project/$page" >"$stage/pages/$page"
        rustdoc "$stage/pages/$page" --markdown-no-toc --html-in-header "$packaging/manual.html" \
            --out-dir "$1/$(dirname "$page")"
    done
}
