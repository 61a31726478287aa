@echo off
rem Starts stk4j with the Java in JAVA_HOME, else the one on the PATH. STK4J_OPTS holds JVM options.
rem STK4J_CACHE is the folder for the class archive that shortens Java's start.
setlocal
set "STK4J_JAVA=java"
if defined JAVA_HOME set "STK4J_JAVA=%JAVA_HOME%\bin\java.exe"
if not defined STK4J_CACHE set "STK4J_CACHE=%LOCALAPPDATA%\stk4j"
for %%F in ("%~dp0..\lib\stk4j-cli.jar") do (
  set "STK4J_JAR=%%~fF"
  set "STK4J_ARCHIVE=%STK4J_CACHE%\%%~zF.jsa"
)
set "STK4J_SHARE="
if exist "%STK4J_ARCHIVE%" set STK4J_SHARE="-XX:SharedArchiveFile=%STK4J_ARCHIVE%" "-Xlog:cds*=off"
"%STK4J_JAVA%" -XX:InlineSmallCode=500 %STK4J_OPTS% %STK4J_SHARE% "-Dstk4j.archive=%STK4J_ARCHIVE%" -jar "%STK4J_JAR%" %*
exit /b %ERRORLEVEL%
