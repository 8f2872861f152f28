EditParityDriver.serve()
