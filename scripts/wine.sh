#!/usr/bin/env bash
# Run the tests with Windows' Python under Wine. Arguments go to pytest.
# It needs wine, binutils, micromamba and uv, on x86-64 Linux. docs/platforms.md has the results.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=${SFTUI_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/sftui-wine}
python=$folder/python
version=3.11 # later ones ask WMI about the computer, and Wine 8 crashes
export WINEPREFIX=$folder/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8 # or Wine cannot keep a file whose name has an accent

if [ ! -e "$folder/ready" ]; then
  micromamba create -q -y -p "$python" --platform win-64 -c conda-forge "python=$version"
  # Libraries written in Rust take random bytes from a DLL that Wine 8 lacks.
  echo 'EXPORTS ProcessPrng = advapi32.SystemFunction036' >"$folder/random.def"
  ld -m i386pep --shared -e 0 -o "$python/bcryptprimitives.dll" "$folder/random.def"
  wine winecfg -v win10
  touch "$folder/ready"
fi
uv pip install -q --target "$python/Lib/site-packages" --python-platform windows \
  --python-version "$version" -r pyproject.toml --extra dev

# Text in Windows' own code page is an error in the program, and left alone in its libraries.
export PYTHONWARNDEFAULTENCODING=1
warnings=$'filterwarnings=ignore::EncodingWarning\nerror::EncodingWarning:sftui'
# Through pipes, so that Wine makes no console.
: | wine "$python/python.exe" -m pytest -n0 -o "$warnings" "$@" 2>&1 | cat
