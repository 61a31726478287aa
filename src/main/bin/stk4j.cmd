@echo off
rem Starts stk4j with the Java in JAVA_HOME, else the one on the PATH. STK4J_OPTS holds JVM options.
setlocal
set "STK4J_JAVA=java"
if defined JAVA_HOME set "STK4J_JAVA=%JAVA_HOME%\bin\java.exe"
"%STK4J_JAVA%" %STK4J_OPTS% -jar "%~dp0..\lib\stk4j-cli.jar" %*
exit /b %ERRORLEVEL%
