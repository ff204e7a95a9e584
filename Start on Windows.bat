@echo off
rem Double-click this to play. It finds a Python that suits Rookhouse, and runs start.py with it.
setlocal DisableDelayedExpansion
rem Unlike cd, pushd can enter a network folder.
pushd "%~dp0"
if not exist start.py goto alone

rem Each is tried, not just looked for: the Microsoft Store puts a python.exe that is no Python
rem on the PATH. With "call", one that is itself a batch file comes back here.
set "CHOSEN="
set "UNSUITABLE="
for %%P in ("py -3" "python" "python3" "py -3.13" "py -3.12" "py -3.14" "py -3.15" "py -3.11") do if not defined CHOSEN call :try %%P
if not defined CHOSEN goto none

call %CHOSEN% start.py %*
set "STATUS=%ERRORLEVEL%"
if "%STATUS%"=="0" goto end
goto hold

:try
call %~1 -c "import pathlib" <nul >nul 2>nul
if not "%ERRORLEVEL%"=="0" exit /b
if not defined UNSUITABLE set "UNSUITABLE=%~1"
call %~1 start.py --check-python <nul >nul 2>nul
if "%ERRORLEVEL%"=="0" set "CHOSEN=%~1"
exit /b

:alone
echo This file must stay in Rookhouse's folder, beside start.py.
echo If it is inside a zip file, right-click the zip file and choose Extract All.
goto again

:none
if not defined UNSUITABLE goto missing
call %UNSUITABLE% start.py --check-python
goto again

:missing
echo Rookhouse needs Python, and found none that it can use.
echo Python 3.13 suits every system. Get it from https://www.python.org/downloads/

:again
echo Then double-click this file again.
set "STATUS=1"

:hold
echo.
pause

:end
popd
exit /b %STATUS%
