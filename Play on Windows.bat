@echo off
rem Opens Presi. The folder's name is used only once, in quotes, so it may hold any character.
setlocal DisableDelayedExpansion
title Presi
pushd "%~dp0"
if not exist build\run.py (
    echo Unpack Presi first: right-click the zip file, choose Extract All, and open this file there.
    goto failed
)
rem Each is tried, because "python" may be old, or only an advertisement for the Microsoft Store.
for %%P in ("py -3" python python3) do (
    call %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>&1
    if errorlevel 0 if not errorlevel 1 (
        set "PRESI_PYTHON=%%~P"
        goto found
    )
)
echo Presi needs Python 3.11 or later, and found none.
echo Install it from https://www.python.org/downloads/ and open this file again.
goto failed

:found
call %PRESI_PYTHON% build\run.py launch
if %errorlevel% neq 0 goto failed
popd
exit /b 0

:failed
popd
pause
exit /b 1
