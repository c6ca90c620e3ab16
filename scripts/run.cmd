@echo off
rem The same as scripts/run, for Windows. It needs uv, which fetches a Python if there is none.
setlocal
set "root=%~dp0.."
where uv >nul 2>nul || (echo gm-agent: uv is needed. Install it with: winget install astral-sh.uv & exit /b 1)
if not exist "%root%\.venv\Scripts\python.exe" uv venv --quiet --python 3.13 "%root%\.venv" || exit /b 1
uv pip install --quiet --python "%root%\.venv" --constraint "%root%\scripts\pins.txt" --editable "%root%" || exit /b 1
if "%~1"=="" ("%root%\.venv\Scripts\gm-agent.exe" serve) else ("%root%\.venv\Scripts\gm-agent.exe" %*)
